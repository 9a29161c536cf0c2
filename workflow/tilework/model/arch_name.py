"""Architectures' names as fields of a YAML file's schema."""

from typing import Annotated

from pydantic import AfterValidator

from tilework.model.architectures import target_names
from tilework.support.errors import InputError
from tilework.support.values import Listed, Text


def _targets(names: list[str]) -> list[str]:
    try:
        return list(target_names(names)) if names else []
    except InputError as error:
        raise ValueError(error.cause) from error


ArchName = Annotated[Text, AfterValidator(lambda name: _targets([name])[0])]
ArchNames = Annotated[list[Text], Listed, AfterValidator(_targets)]
