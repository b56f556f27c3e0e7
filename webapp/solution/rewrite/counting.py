"""Makes a program count its loops' turns and its calls, so that no verdict hangs on a clock."""

import ast

from webapp.solution.rewrite.nodes import Comprehension, expression, statement


def count_steps(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, statement("_wayout.step()", node))
        elif isinstance(node, Comprehension):
            for loop in node.generators:
                loop.ifs.insert(0, expression("_wayout.step()", node))
