"""Which steps there are, and their order, from what each one reads."""

import pkgutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module

from suchas.etl import build
from suchas.etl.build.step import Step, macro_step, sql_step
from suchas.etl.build.writing import stored_tables
from suchas.etl.store import definitions
from suchas.etl.store.files import connect
from suchas.etl.store.references import definitions_in, references
from suchas.sql import scripts_in

STAGES = ("lexicon", "resolve", "entities", "cluster", "rank", "explore")
ARC_TABLES = ("noun_readings", "parsed_members", "verb_readings")  # a worker's, and never stored
READ_TABLES = ("name_spans", "pair_readings", "fact_readings")  # filled from one batch at a time


def reached(names: Iterable[str], uses: Mapping[str, Collection[str]]) -> frozenset[str]:
    """Return the names, with all that they use, directly or not."""
    found, frontier = set[str](), set(names)
    while frontier:
        found |= frontier
        frontier = {used for name in frontier for used in uses.get(name, ())} - found
    return frozenset(found)


class Plan:
    def __init__(self, steps: Iterable[Step], views: Mapping[str, Collection[str]]) -> None:
        """`views` says what each of the file's own views and macros reads."""
        steps = sorted(steps, key=lambda step: step.name)
        self.makers: dict[str, str] = {}
        for step in steps:
            for name in step.makes:
                if name in self.makers or name in views:
                    raise ValueError(f"{name} is made twice. Rename the step {step.name}.")
                self.makers[name] = step.name
        deferred = {step.name: step.reads for step in steps if step.kind in ("view", "macro")}
        uses = {**views, **deferred}
        self.steps = {own.name: replace(own, reads=reached(own.reads, uses)) for own in steps}
        for step in self.steps.values():
            for name in step.reads.difference(stored_tables(), self.makers, views):
                if not name.endswith("()"):  # it would be read from a user's own table
                    raise ValueError(f"The step {step.name} reads {name}, which no step makes.")
        self.needs = {
            name: sorted(self.makers[read] for read in step.reads if read in self.makers)
            for name, step in self.steps.items()
        }
        self.order = list(TopologicalSorter(self.needs).static_order())

    def results(self) -> list[str]:
        """Return the steps that fill a table of the schema from the whole corpus."""
        tables = stored_tables().keys()
        return [name for name in self.order if self.steps[name].makes & tables]

    def touched_by(self, tables: Collection[str], waiting: Collection[str] = ()) -> set[str]:
        """Return the steps that read these tables, directly or through any that do not wait."""
        changed, touched = set(tables), set[str]()
        for step in map(self.steps.__getitem__, self.order):
            if step.reads & changed:
                touched.add(step.name)
                changed |= step.makes.difference(waiting)
        return touched

    def leading_to(self, wanted: Collection[str], done: Collection[str] = ()) -> list[Step]:
        """Return the wanted steps and all that they need, short of those that are done.

        An intermediate table comes as late as it can, so that few are held at once.
        """
        needs = {name: set(own).difference(done) for name, own in self.needs.items()}
        order: dict[str, Step] = {}
        for goal in (name for name in self.order if name in wanted):
            needed = reached([goal], needs)
            order |= {name: self.steps[name] for name in self.order if name in needed}
        return list(order.values())


def python_steps() -> Iterator[Step]:
    for module in pkgutil.walk_packages(build.__path__, f"{build.__name__}."):
        yield from (own for own in vars(import_module(module.name)).values() if type(own) is Step)


def plan_of(files: Iterable[str], others: Iterable[Step], defining: list[str]) -> Plan:
    """`defining` names the files of the views and macros that the steps may use."""
    with connect() as parser:
        macros = map(macro_step, definitions_in(parser, scripts_in("build/macros")))
        steps = {*(sql_step(parser, file) for file in files), *macros, *others}
        views = definitions_in(parser, defining)
        return Plan(steps, {view.name: set(references(view.tree)) for view in views})


@cache
def whole_plan() -> Plan:
    return plan_of(scripts_in(*STAGES), python_steps(), definitions.FILES)
