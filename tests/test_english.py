# ruff: noqa: RUF001
import numpy as np
import pytest

from suchas import Corpus
from suchas.etl.indexing.english import not_english
from suchas.etl.tagging.tokens import tokenize

OTHERS = [
    "Die Stadt liegt am Fluss und ist seit dem Mittelalter für ihre Brücken bekannt.",
    "La ville se trouve sur le fleuve et elle est connue pour ses ponts.",
    "La ciudad está junto al río y es famosa por sus puentes.",
    "A cidade fica junto ao rio e é famosa pelas suas pontes.",
    "La città si trova sul fiume ed è famosa per i suoi ponti.",
    "De stad ligt aan de rivier en is bekend om haar bruggen.",
    "Staden ligger vid floden och är känd för sina broar.",
    "Miasto leży nad rzeką i jest znane ze swoich mostów.",
    "Kaupunki on joen rannalla ja se on kuuluisa silloistaan.",
    "Şehir bir nehrin kıyısındadır ve köprüleri ile ünlüdür.",
    "Kota ini terletak di tepi sungai dan terkenal dengan jembatannya.",
    "Город стоит на реке и известен своими мостами.",
    "تقع المدينة على النهر وتشتهر بجسورها.",
    "यह शहर नदी के किनारे बसा है।",
    "这座城市位于河边，以桥梁闻名。",
]
ENGLISH = [
    "The city lies on the river and is known for its bridges.",
    "Great value",
    "apples, pears, plums, figs, dates, limes, mint, basil, rice, oats, rye, barley",
    "Charles de Gaulle, Leonardo da Vinci, Ludwig van Beethoven, Oscar de la Renta",
    "Net sales 4,210 3,977 Gross margin 1,002 951 Item 1A. Risk Factors na na",
    "Smith et al. 2019; Jones et al. 2020; α = 0.05, β = 0.2, e = 2.7",
    "Her song “Non, je ne regrette rien” was a hit in the year that it came out.",
    "Vladimir Petrov (Владимир Петров) is a painter.",
    "12 34 56",
]


@pytest.mark.parametrize(("texts", "expected"), [(OTHERS, True), (ENGLISH, False)])
def test_languages(texts, expected):
    tokens = tokenize(texts)
    flags = not_english(tokens, np.asarray(tokens.paragraphs))
    assert [text for text, flag in zip(texts, flags, strict=True) if flag != expected] == []


def test_the_summary_tells_of_much_but_not_of_a_little(caplog):
    with Corpus() as corpus:
        mostly = [f"{ENGLISH[0]} It has {n}." for n in range(20)]
        assert corpus.ingest([{"text": own} for own in [*mostly, OTHERS[0]]]).not_english == 1
        assert "Not English" not in caplog.text
        corpus.ingest([{"text": own} for own in [*OTHERS[1:4], ENGLISH[1]]])
    assert "Not English: 3 of 4 documents" in caplog.text
