"""`column IN (…)` with the list as one value, so that the statement is the same for any length."""

from typing import Any

from sqlalchemy import ARRAY, JSON, ColumnElement, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import InstrumentedAttribute
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Elements(FunctionElement[Any]):
    inherit_cache = True


def among(column: InstrumentedAttribute[Any], name: str) -> ColumnElement[bool]:
    values = bindparam(name, type_=JSON().with_variant(ARRAY(column.type), "postgresql"))
    return column.bool_op("IN")(_Elements(values))


@compiles(_Elements, "sqlite")
def _of_json(elements: _Elements, compiler: SQLCompiler, **options: Any) -> str:
    return f"(SELECT value FROM json_each({compiler.process(elements.clauses, **options)}))"


@compiles(_Elements)
def _of_array(elements: _Elements, compiler: SQLCompiler, **options: Any) -> str:
    return f"(SELECT unnest({compiler.process(elements.clauses, **options)}))"
