"""Every one-line bug that can be planted in a module."""

import ast
import copy
from dataclasses import dataclass
from pathlib import Path

_SWAPS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
    ast.Div: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
# Types, the sizes of caches, and text whose parts have no positions before Python 3.12.
_SKIPPED_FIELDS = ("annotation", "returns", "decorator_list")
_SKIPPED_NODES = (ast.JoinedStr, ast.Assert)


@dataclass(frozen=True)
class Mutant:
    module: str
    line: int
    start: int  # in bytes
    end: int
    replacement: str

    def overlaps(self, other):
        return self.module == other.module and self.start < other.end and other.start < self.end

    def applied_to(self, source):
        return source[: self.start] + self.replacement.encode() + source[self.end :]


def mutants_of(path: Path):
    source = path.read_bytes()
    starts = [0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    for node in _nodes(ast.parse(source)):
        for changed in _changes(node):
            text = ast.unparse(changed)
            yield Mutant(
                str(path),
                node.lineno,
                starts[node.lineno - 1] + node.col_offset,
                starts[node.end_lineno - 1] + node.end_col_offset,
                f"({text})" if isinstance(node, ast.expr) else text,
            )


def _nodes(node):
    if isinstance(node, _SKIPPED_NODES):
        return
    yield node
    for field, value in ast.iter_fields(node):
        if field not in _SKIPPED_FIELDS:
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _nodes(child)


def _changes(node):
    match node:
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                if type(op) in _SWAPS:
                    yield _with(node, ops=[*ops[:index], _SWAPS[type(op)](), *ops[index + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in _SWAPS:
            yield _with(node, op=_SWAPS[type(op)]())
        case ast.BoolOp(op=op, values=values):
            yield _with(node, op=_SWAPS[type(op)]())
            yield _with(node, values=values[:-1])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.IfExp(body=body, orelse=orelse):
            yield _with(node, body=orelse, orelse=body)
        case ast.Call(func=ast.Name(id=name)) if name in _OPPOSITES:
            yield _with(node, func=ast.Name(_OPPOSITES[name]))
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.Continue() | ast.Break():
            yield ast.Pass()


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
