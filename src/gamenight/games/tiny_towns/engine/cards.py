"""The resources, the 25 buildings and the 15 monuments."""

from typing import Final

RESOURCE_IDS: Final = ("wood", "wheat", "brick", "glass", "stone")
RESOURCE_LETTERS: Final = "WHBGS"
RESOURCES: Final = 5
ANY_RESOURCE: Final = 0b11111
CARDS_PER_RESOURCE: Final = 3
NONE: Final = -1
"""In place of a resource, a colour or a card."""

COLOUR_IDS: Final = ("blue", "red", "grey", "orange", "green", "yellow", "black", "monument")
BLUE: Final = 0
RED: Final = 1
GREY: Final = 2
ORANGE: Final = 3
GREEN: Final = 4
YELLOW: Final = 5
BLACK: Final = 6
MONUMENT: Final = 7
COMMON_COLOURS: Final = 7

# A card is an index into CARDS. Its rule is TT-10 for the first, up to TT-49 for the last.
COTTAGE: Final = 0
FARM: Final = 1
GRANARY: Final = 2
GREENHOUSE: Final = 3
ORCHARD: Final = 4
WELL: Final = 5
FOUNTAIN: Final = 6
MILLSTONE: Final = 7
SHED: Final = 8
CHAPEL: Final = 9
ABBEY: Final = 10
CLOISTER: Final = 11
TEMPLE: Final = 12
TAVERN: Final = 13
ALMSHOUSE: Final = 14
INN: Final = 15
FEAST_HALL: Final = 16
THEATER: Final = 17
BAKERY: Final = 18
MARKET: Final = 19
TAILOR: Final = 20
FACTORY: Final = 21
BANK: Final = 22
TRADING_POST: Final = 23
WAREHOUSE: Final = 24
GUILD: Final = 25
ARCHIVE: Final = 26
CASTLE: Final = 27
CATHEDRAL: Final = 28
FORT: Final = 29
MAUSOLEUM: Final = 30
UNIVERSITY: Final = 31
PALACE: Final = 32
OBELISK: Final = 33
WATCH: Final = 34
SHRINE: Final = 35
FORUM: Final = 36
SKY_BATHS: Final = 37
STARLOOM: Final = 38
STATUE: Final = 39

CARDS: Final[list[tuple[str, str]]] = [
    ("cottage", "-H/BG"),
    ("farm", "HH/WW"),
    ("granary", "HH/WB"),
    ("greenhouse", "HG/WW"),
    ("orchard", "SH/HW"),
    ("well", "WS"),
    ("fountain", "WS"),
    ("millstone", "WS"),
    ("shed", "WS"),
    ("chapel", "--G/SGS"),
    ("abbey", "--G/BSS"),
    ("cloister", "--G/WBS"),
    ("temple", "--G/BBS"),
    ("tavern", "BBG"),
    ("almshouse", "SSG"),
    ("inn", "HSG"),
    ("feast-hall", "WWG"),
    ("theater", "-S-/WGW"),
    ("bakery", "-H-/BGB"),
    ("market", "-W-/SGS"),
    ("tailor", "-H-/SGS"),
    ("factory", "W---/BSSB"),
    ("bank", "HH-/WGB"),
    ("trading-post", "SW-/SWB"),
    ("warehouse", "HWH/B-B"),
    ("architects-guild", "--G/-HS/WB-"),
    ("archive-of-the-second-age", "HH/BG"),
    ("barrett-castle", "H--S/WGGB"),
    ("cathedral-of-caterina", "-H/SG"),
    ("fort-ironweed", "H-B/SWS"),
    ("grand-mausoleum-of-the-rodina", "WW/BS"),
    ("grove-university", "-B-/SGS"),
    ("mandras-palace", "HG/BW"),
    ("obelisk-of-the-crescent", "H--/BGB"),
    ("opaleyes-watch", "W---/BGHH/S---"),
    ("shrine-of-the-elder-tree", "BHS/WGW"),
    ("silva-forum", "--H-/BBSW"),
    ("sky-baths", "-H-/SGW/B-B"),
    ("starloom", "GG/WH"),
    ("statue-of-the-bondmaker", "WSSG/H---"),
]
"""Each card's id and pattern (TT-9)."""

CARD_IDS: Final = [card[0] for card in CARDS]
CARD_COUNT: Final = 40
FIRST_MONUMENT: Final = 25
CARDS_PER_COLOUR: Final = 4

FIRST_PLAY: Final = [COTTAGE, FARM, WELL, CHAPEL, TAVERN, THEATER, FACTORY]  # TT-122
NOT_IN_SOLO: Final = [INN, BANK, FORT, WATCH]  # TT-123

FARM_PLACES: Final = 4
WAREHOUSE_PLACES: Final = 3
CAVERN_PLACES: Final = 2
GUILD_CHANGES: Final = 2
WATCH_PLACES: Final = 3

# Points by a count; the last entry stands for any higher count too.
TAVERN_POINTS: Final = [0, 2, 5, 9, 14, 20]
ALMSHOUSE_POINTS: Final = [0, -1, 5, -3, 15, -5, 26]
SHRINE_POINTS: Final = [0, 1, 2, 3, 4, 5, 8]
STARLOOM_POINTS: Final = [0, 6, 3, 2, 0]

SOLO_RANKS: Final = [
    (38, "Master Architect"),
    (32, "Town Planner"),
    (25, "Engineer"),
    (18, "Carpenter"),
    (10, "Builder's Apprentice"),
]
"""The least score for each rank (TT-127)."""
LOWEST_RANK: Final = "Aspiring Architect"


def colour_of(card: int) -> int:
    return MONUMENT if card >= FIRST_MONUMENT else (card + 3) // CARDS_PER_COLOUR


def cards_of(colour: int) -> list[int]:
    return [card for card in range(CARD_COUNT) if colour_of(card) == colour]


def solo_rank(total: int) -> str:
    for least, rank in SOLO_RANKS:
        if total >= least:
            return rank
    return LOWEST_RANK
