"""What the workshop's routes send. The web client's types are generated from these too."""

from typing import Any, Literal

from typing_extensions import TypedDict

from gamenight.server.wire import Text

TrialStatus = Literal["waiting", "running", "done", "stopped", "failed"]


class RuleSet(TypedDict):
    """Its `variant` is what a new table takes, with any modules."""

    id: str
    game: str
    name: str
    variant: dict[str, Any]
    saved_at: float


class RuleSets(TypedDict):
    sets: list[RuleSet]


class SharedRuleSet(RuleSet):
    by: str
    yours: bool
    url: str


class Estimate(TypedDict):
    """A 95% interval, which has no ends if every game gave the same."""

    value: float
    low: float | None
    high: float | None


class Edge(Estimate):
    """Over the shipped things of its kind. Up to `fair` either way counts as even."""

    fair: float


class FairCost(TypedDict):
    """The interval lies within 0 and `most`."""

    value: float
    low: float
    high: float
    now: int
    most: int
    unit: str


class Uptake(TypedDict):
    """So many seats could take it, and did. `usual` is that share for its peers."""

    offered: int
    taken: int
    usual: float | None


class Findings(TypedDict):
    """It has one of `cost`, `wins` and `score`. `length` is a change to the usual `rounds`."""

    method: Literal["gift", "choice", "deal", "draw", "rule"]
    verdict: Literal["strong", "weak", "fair", "unclear"] | None
    games: int
    cost: FairCost | None
    wins: Edge | None
    score: Edge | None
    taken: Uptake | None
    rounds: float
    length: Estimate | None


class Trial(TypedDict):
    """`progress` is from 0 to 1, `ahead` is its place in the queue, and `seconds` is its limit."""

    id: str
    game: str
    variant: dict[str, Any]
    path: str
    title: str | None
    bots: list[str]
    options: dict[str, Any]
    status: TrialStatus
    progress: float
    ahead: int
    seconds: float
    findings: Findings | None
    problem: Text | None


class Trials(TypedDict):
    trials: list[Trial]
