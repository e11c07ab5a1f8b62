"""JSON Schemas for editors."""

import json
from typing import Any

from usersim.spec.personas import profile_schema
from usersim.spec.task import Task


def _task_schema() -> dict[str, Any]:
    schema = Task.model_json_schema()
    parts = schema["$defs"]
    parts["Fact"] = {"anyOf": [parts["Fact"], *parts["Fact"]["properties"]["value"]["anyOf"]]}
    for scene in (schema, parts["Twin"], parts["Scene"]):
        scene["properties"]["time"] = {"type": "string", "description": "The clock, as in 2031-03-12 11:30."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def schema_files() -> dict[str, str]:
    schemas = {"task.json": _task_schema(), "profile.json": profile_schema()}
    return {name: json.dumps(schema, indent=1, ensure_ascii=False) + "\n" for name, schema in schemas.items()}
