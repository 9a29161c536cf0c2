"""An architecture's name as a field of a YAML file's schema."""

from typing import Annotated

from pydantic import AfterValidator

from tilework.model.architectures import architecture_names
from tilework.support.errors import InputError
from tilework.support.values import Text


def _architecture(name: str) -> str:
    try:
        return architecture_names([name])[0]
    except InputError as error:
        raise ValueError(error.cause) from error


ArchName = Annotated[Text, AfterValidator(_architecture)]
