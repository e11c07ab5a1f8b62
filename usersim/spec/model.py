"""The base of every model that people write by hand."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from usersim.spec.errors import unknown


class BadKey(ValueError):
    """A mistake at one key of a mapping, so that the loader can point at that key's line."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict) or cls.model_config["extra"] != "forbid":
            return data
        fields = cls.__pydantic_fields__
        if data.keys() <= fields.keys():
            return data
        tidy = {}
        for key, value in data.items():
            name = str(key).strip().lower()
            if name not in fields:
                raise BadKey(str(key), unknown("key", str(key), fields))
            if name in tidy:
                raise BadKey(str(key), f"the key {name!r} is given twice")
            tidy[name] = value
        return tidy


def lowered(value: Any) -> Any:
    """Lets `Never` stand for `never` among fixed choices."""
    return value.strip().lower() if isinstance(value, str) else value


def listed(value: Any) -> Any:
    """Lets one item stand for a list of one."""
    return value if isinstance(value, (list, tuple)) else [value]


Names = Annotated[tuple[str, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]
AppIds = Annotated[  # ids are in lower case, and a `$reference` is lowered once it is filled in
    Names, AfterValidator(lambda names: tuple(name if "$" in name else lowered(name) for name in names))
]
