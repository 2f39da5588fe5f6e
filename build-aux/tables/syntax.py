"""Converts an assemblyFormat to the notation of src/dialect/syntax.h."""

import re
from dataclasses import dataclass, field

from overrides import CUSTOM_DIRECTIVES

TOKEN = re.compile(r"`[^`]*`|custom<\w+>|[$\w-]+|\S")
WORDS = {"attr-dict": "@attrs", "attr-dict-with-keyword": "@keyword-attrs",
         "prop-dict": "@properties", "operands": "@operands", "$sym_name": "@symbol"}
TYPES_OF = {"operands": "@operand-types", "results": "@result-types"}


@dataclass
class Variables:
    """What the variables of one op or record stand for."""

    steps: dict[str, str] = field(default_factory=dict)  # those that are not plain $name
    operands: list[str] = field(default_factory=list)
    results: list[str] = field(default_factory=list)


class Converter:
    def __init__(self, text: str, variables: Variables) -> None:
        self.tokens: list[str] = [token for token in TOKEN.findall(text) if token != "^"][::-1]
        self.variables = variables

    def sequence(self) -> str:
        steps = []
        while self.tokens and self.tokens[-1] not in (")", "|"):
            steps.append(self.element())
        return " ".join(filter(None, steps))

    def arguments(self) -> list[str]:
        """The variables and keywords between a pair of parentheses."""
        words: list[str] = []
        depth = 0
        while True:
            token = self.tokens.pop()
            depth += {"(": 1, ")": -1}.get(token, 0)
            if depth == 0:
                return words
            if token not in ("(", ")", ",", "type", "ref", "qualified"):
                words.append(token)

    def group(self) -> str:
        inside = self.sequence()
        self.tokens.pop()
        return inside

    def any_order(self) -> str:
        clauses = []
        while self.tokens.pop() != ")":
            clauses.append(f"?( {self.sequence()} )?")
        return f"*( {' '.join(clauses)} )*"

    def signature(self) -> str:
        inputs, outputs = self.arguments()
        has_all_inputs = inputs == "operands" or [inputs[1:]] == self.variables.operands
        if has_all_inputs and (outputs == "results" or [outputs[1:]] == self.variables.results):
            return "@signature"
        return f"( {types_of(inputs)} ) -> {types_of(outputs)}"

    def element(self) -> str:
        token = self.tokens.pop()
        if token.startswith("`"):
            return "" if token == r"`\n`" else token.strip("` ")
        if token == "(":
            inside = self.group()
            assert self.tokens.pop() == "?"
            return f"?( {inside} )?"
        if token == "qualified":
            self.tokens.pop()
            return self.group()
        if token == "type":
            return types_of(self.arguments()[0])
        if token == "functional-type":
            return self.signature()
        if token == "oilist":
            return self.any_order()
        if token == "struct":
            self.arguments()
            return "@struct"
        if token.startswith("custom<"):
            return CUSTOM_DIRECTIVES[token[7:-1]].format(*(word[1:] for word in self.arguments()))
        assert token in WORDS or token in self.variables.steps or token.startswith("$"), token
        return (WORDS | self.variables.steps).get(token, token)


def types_of(word: str) -> str:
    return TYPES_OF.get(word, "%" + word[1:])


def convert(text: str, variables: Variables) -> str:
    return Converter(text, variables).sequence()
