"""The sixteen maps (TEK-7). They are our own design: edit them here and in the rulebook.

Each has a grid (rows from the top; A-E are regions, W is water and X is crags), the terrains
of A-E (Mountain, Forest, Plains, Ruins, Capital), and the pairs that a river divides.
"""

from typing import Final

MAPS: Final[dict[str, tuple[str, str, str]]] = {
    "t1a": ("AABCCC/ABBDDW/ABBEDW/ABEEWW", "PCFMP", ""),
    "t1b": ("ABBBBC/AABDDC/XXDDEC/XXDEEC", "PMPFM", "BD"),
    "t2a": ("AABBXX/AABBXX/CCCDDD/CCEEED", "FPCMF", "CD"),
    "t2b": ("AABWWW/AABBCW/DABCCE/DDEEEE", "PFPMR", ""),
    "t3a": ("AAAXBB/CDDXBB/CCDEEB/WWEEEE", "CMMPF", ""),
    "t3b": ("ABBCCC/ABBCCC/ADDEWW/DDEEWW", "PMFFM", "BC"),
    "t4a": ("AAAWWW/BACCWD/BBCCDD/BBEEED", "FRMFP", "AC"),
    "t4b": ("AAXXXX/AABBBC/DDBBCC/DDDEEE", "MFPPM", "CE"),
    "t5a": ("ABBBCC/ADDDCE/AADWEE/AWWWEE", "RFCMP", ""),
    "t5b": ("AAABBB/AACBBB/ACCCDD/EEEEDD", "PFMPF", "CE DE"),
    "t6a": ("XXAABC/XXAABC/DDAABC/DEEEBB", "MFMPR", "AD"),
    "t6b": ("WWWAAA/BBBCAD/EECCDD/EEEEDD", "PMFCP", "BE"),
    "t7a": ("AABBBC/ADDBCC/ADDBCC/AWWEEE", "FPCMF", ""),
    "t7b": ("AAABBC/AAXXBC/DWWEEC/DDWWEE", "FPRMM", ""),
    "t8a": ("ABBBXX/AABCXX/AACCDD/AEEEDD", "FPMPR", "AE"),
    "t8b": ("AAAABX/AACBBX/CCCDEE/CCDDDE", "RPCMF", "BC"),
}
MAP_IDS: Final = list(MAPS)
"""The two sides of card `n` are maps `2 * n` and `2 * n + 1`."""
