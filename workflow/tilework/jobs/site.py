"""The site file: where on a cluster each architecture is built and run."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from tilework.model.arch_name import ArchName
from tilework.support.errors import InputError
from tilework.support.values import Flags, Text
from tilework.support.yaml_input import first_complaint, line_of, read_yaml

_MayBeEmpty = BeforeValidator(lambda value: {} if value is None else value)
_Lines = BeforeValidator(lambda v: "\n".join(map(str, v)) if isinstance(v, list) else v)


class Nodes(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    partition: Text | None = None
    constraint: Text | None = None
    account: Text | None = None
    qos: Text | None = None


class CardNodes(Nodes):
    gres: Text | None = None
    # Not looked for here: it may exist only after `setup`, or only on the build nodes.
    compiler: Text | None = None
    flags: Flags = []
    setup: Annotated[str, _Lines] = ""

    @property
    def asks_for_card(self) -> bool:
        return bool(self.partition or self.gres or self.constraint)


class Site(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    account: Text | None = None
    cpu: Annotated[Nodes, _MayBeEmpty] = Nodes()
    archs: dict[ArchName, Annotated[CardNodes, _MayBeEmpty]] = {}

    def of(self, arch: str) -> CardNodes:
        return self.archs.get(arch) or CardNodes()

    def slurm_resources(self, card: str | None) -> dict[str, str]:
        """For a job that wants this architecture's card, or none."""
        nodes = self.of(card) if card and self.of(card).asks_for_card else self.cpu
        resources = {
            "slurm_partition": nodes.partition,
            "slurm_account": nodes.account or self.account,
            "constraint": nodes.constraint,
            "qos": nodes.qos,
            "gres": nodes.gres if isinstance(nodes, CardNodes) else None,
        }
        return {name: value for name, value in resources.items() if value}


def load_site(path: Path | None) -> Site:
    if path is None:
        return Site()
    try:
        return Site.model_validate(read_yaml(path))
    except ValidationError as error:
        section = error.errors()[0]["loc"]
        model = Site if len(section) == 1 else Nodes if section[0] == "cpu" else CardNodes
        keys, cause = first_complaint(error, model.model_fields)
        raise InputError(cause, path, line_of(path, keys)) from error
