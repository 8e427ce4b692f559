"""A fault is code around a piece of the source, which acts only if the environment names it."""

import re
from dataclasses import dataclass

VARIABLE = "LACUNA_PLANTED"
PRELUDE = f"""
#ifndef {VARIABLE}
#define {VARIABLE}
#include <cstdlib>
#include <string_view>
inline const std::string_view kPlanted = std::getenv("{VARIABLE}") ? std::getenv("{VARIABLE}") : "";
#endif
"""


class StaleFaultError(Exception):
    pass


@dataclass(frozen=True)
class Fault:
    name: str
    """Its first word is that of the scenarios that should notice it."""
    place: str
    """A text that occurs once in the file. The piece is all of it, or what stands in « and »."""
    prefix: str = ""
    suffix: str = ""
    """In these two, ON is whether the fault acts."""

    def insertions(self, source: str) -> list[tuple[int, str]]:
        text = self.place.replace("«", "").replace("»", "")
        # The text may neither begin nor end within a name.
        found = list(re.finditer(rf"(?!\B\w){re.escape(text)}(?<!\w\B)", source))
        if len(found) != 1:
            raise StaleFaultError(f"{self.name}: found `{text}` {len(found)} times, expected once")
        marked = self.place if "«" in self.place else f"«{self.place}»"
        first, end = (found[0].start() + at for at in (marked.index("«"), marked.index("»") - 1))
        on = f'(kPlanted == "{self.name}")'
        return [(first, self.prefix.replace("ON", on)), (end, self.suffix.replace("ON", on))]


def planted(source: str, faults: list[Fault]) -> str:
    insertions = [each for fault in faults for each in fault.insertions(source)]
    for at, code in sorted(insertions, key=lambda insertion: insertion[0], reverse=True):
        source = source[:at] + code + source[at:]
    return PRELUDE + source


def plus_one(name: str, number: str) -> Fault:
    return Fault(name, number, "(", " + ON)")


def instead(name: str, expression: str, wrong: str) -> Fault:
    return Fault(name, expression, f"(ON ? ({wrong}) : (", "))")


def never(name: str, condition: str) -> Fault:
    return Fault(name, condition, "(!ON && (", "))")


def always(name: str, condition: str) -> Fault:
    return Fault(name, condition, "(ON || (", "))")


def skipped(name: str, statement: str) -> Fault:
    return Fault(name, statement, "if (!ON) { ", " }")


def before(name: str, statement: str, code: str) -> Fault:
    return Fault(name, statement, f"if (ON) {{ {code} }} ")


def slower_channel(name: str, channel: str) -> Fault:
    return Fault(name, f"{channel}.push(«»)", "1 + ON")


def hesitation(
    name: str, statement: str, leave: str, when: str = "true", which: str = "0"
) -> Fault:
    """Does `leave` the first of every two times that the statement is reached."""
    waits = f"static bool waits[16]; {when} && (waits[{which}] = !waits[{which}])"
    return before(name, statement, f"if ({waits}) {{ {leave} }}")
