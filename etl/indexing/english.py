"""Tells documents that are not English, by their small words and their script.

Lists, tables and headlines lack English function words too, so there must be signs of another
language. Words that are also English, or common in names ("de", "van"), are no such signs.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.tagging.tokens import Tokens

ENGLISH = """
    the and that with this from which have has are were been they their there not but it its he she
    his you would could when what who about into than or of
"""
OTHERS = {
    "German": "und ist nicht ein eine einen mit auf für sind wie im sich auch wird dem nach bei",
    "Dutch": "het een zijn niet voor ook aan naar maar zoals wordt dat bij",
    "French": "les une est dans pour qui sur avec sont pas au aux comme nous ce cette il ont à",
    "Spanish": "que los las una por para con es como más pero su sus en un se lo muy está",
    "Portuguese": "não uma um os em são ao mais pelo pela é foi muito com",
    "Italian": "che sono gli nel nella è più anche alla hanno questo delle ed molto",
    "Romanian": "și în cu pe sunt este că sau",
    "Scandinavian": "och og är er att som på för til av inte ikke det har af ett",
    "Finnish and Estonian": "ja ovat oli että ei myös kuten mutta joka kun ning kui",
    "Polish": "się nie jest że są jak oraz przez dla od po",
    "Czech and Croatian": "je jsou jako že ve kao koji nije ali",
    "Hungarian": "az és hogy egy nem meg",
    "Turkish": "bir bu için ile gibi çok olarak daha olan",
    "Indonesian": "yang dan dengan untuk dari ini itu tidak adalah pada seperti",
    "Vietnamese": "và của là các có không được những trong",
    "Swahili and Tagalog": "kwa katika ya wa ni kama ang mga ng sa",
}
# English too, or a name's. They count only beside the signs above.
AMBIGUOUS = """
    de la le el et y e o a i w z v u di da do del der die das des du den van zu om op te na son pro
    mint med
"""
NO_WORD, WORD, ENGLISH_WORD, SIGN, WEAK_SIGN, OTHER_SCRIPT = KINDS = range(6)
LEAST_SHARE = 0.1  # of a document's words that are signs


def kinds_of(vocabulary: pa.Array) -> Ints:
    def among(words: str, spellings: pa.Array = vocabulary) -> pa.Array:
        return pc.is_in(spellings, pa.array(words.split()))

    tests = {
        ENGLISH_WORD: among(ENGLISH, pc.ascii_lower(vocabulary)),
        SIGN: among(" ".join(OTHERS.values())),
        WEAK_SIGN: among(AMBIGUOUS),
        # One letter alone is a symbol in a formula.
        OTHER_SCRIPT: pc.match_substring_regex(vocabulary, r"^[^\PL\p{Latin}][^\p{Latin}]"),
        WORD: pc.utf8_is_alpha(vocabulary),
    }
    flags = [own.to_numpy(zero_copy_only=False) for own in tests.values()]
    return np.select(flags, list(tests), NO_WORD).astype(np.uint8)


def not_english(tokens: Tokens, bounds: Ints) -> Flags:
    """Flag the documents, which run from each of the bounds to the next."""
    size = len(bounds) - 1
    cells = np.repeat(np.arange(size, dtype=np.int32) * len(KINDS), np.diff(bounds))
    cells += kinds_of(tokens.vocabulary).take(tokens.ids)
    counts = np.bincount(cells, minlength=size * len(KINDS)).reshape(size, len(KINDS)).T
    words, english, signs = counts[WORD:].sum(axis=0), counts[ENGLISH_WORD], counts[SIGN]
    all_signs = signs + np.minimum(counts[WEAK_SIGN], 2 * signs)
    has_signs = all_signs >= np.maximum(LEAST_SHARE * words, 2)
    has_script = 2 * counts[OTHER_SCRIPT] > words
    flags: Flags = has_script | (has_signs & (all_signs > 4 * english))
    return flags
