"""The words that a prize's abilities are made of. `locales/en.ftl` has a clause for each."""

from typing import Final

from gamenight.sdk import Switch, Vocabulary, Whole

VOCABULARY: Final = Vocabulary(limits=())

WON: Final = VOCABULARY.moment("won", verbs=("gain", "lose", "steal"))
SCORING: Final = VOCABULARY.moment("scoring", verbs=("gain", "lose"))

BID_UP_TO: Final = VOCABULARY.condition("bid-up-to", Whole(1, 9), at=(WON,))
BEHIND: Final = VOCABULARY.condition("behind", Switch())

POINTS: Final = VOCABULARY.resource("points", Whole(1, 9))
RIVALS: Final = VOCABULARY.target("rivals")
PRIZES: Final = VOCABULARY.count("prizes")
