"""The date on which a web page says that it was published."""

import re

from turbohtml import Document

# The names of <meta> tags, the surest first.
NAMES = (
    *("article:published_time", "og:article:published_time", "og:published_time"),
    *("citation_publication_date", "citation_date", "citation_online_date"),
    *("prism.publicationdate", "dcterms.issued", "dc.date.issued", "datepublished"),
    *("parsely-pub-date", "sailthru.date", "pubdate", "publishdate", "publish-date"),
    *("publish_date", "publication_date", "dcterms.date", "dc.date"),
)
MARKED = '[itemprop~="datePublished"], time[pubdate], time.published, time.dt-published'
LINKED_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]{4,100})"')


def published(html: str, tree: Document) -> str | None:
    metas = {
        (own.attr("property") or own.attr("name") or "").lower(): content
        for own in reversed(tree.select("meta"))
        if (content := (own.attr("content") or "").strip())
    }
    if metas.get("generator", "").startswith("MediaWiki"):  # it gives the day of the first draft
        return None
    if named := next(filter(None, map(metas.get, NAMES)), None):
        return named
    marked = [
        (own.attr("datetime") or own.attr("content") or own.text).strip()
        for own in tree.select(MARKED)
    ]
    for stated in ([own.replace("\\/", "/") for own in LINKED_DATA.findall(html)], marked):
        if len({own[:10] for own in stated}) == 1:  # a list of articles has the date of each
            return str(stated[0])
    return metas.get("date")
