"""How the warp-specialized engine reads a row, and the kernels that it builds for one."""

from tilework.backends.common.engine import EngineRow, Fit, Values
from tilework.backends.common.source import translation_unit
from tilework.backends.hopper import rules
from tilework.backends.hopper.defaults import tuning_defaults, with_stages
from tilework.model.architectures import Architecture
from tilework.model.instance import Instance


class HopperRow(EngineRow):
    pipelines = ("warp_specialized",)

    @staticmethod
    def source(instance: Instance) -> str:
        return translation_unit(instance, ["hopper/kernel"], vocabulary=["hopper/choices"])

    @staticmethod
    def operation_defaults(stated: Values) -> Values:
        return {"persistent": True, "repack": stated.get("padding", "mnk") == "mnk"}

    def fit(self, arch: Architecture) -> Fit:
        if arch.name != "sm_90":
            return Fit(None, (), "the warp_specialized pipeline needs sm_90")
        if self.unknown:
            return Fit(None)
        row = {**self.known, **self.operation, **self.tile}
        # Each group of rules computes with what the one before it has checked.
        if violations := tuple(rules.operation_rules(row)) or tuple(rules.range_rules(row)):
            return Fit(None, violations)
        defaults = tuning_defaults(row)
        values = defaults | row
        violations = (*rules.fetch_rules(values, defaults), *rules.schedule_rules(values))
        if violations := violations or tuple(rules.tile_rules(values)):
            return Fit(None, violations)
        tuning = with_stages(values, defaults, arch.lds_limit_bytes)
        return Fit(tuning, tuning.violations_on(arch))
