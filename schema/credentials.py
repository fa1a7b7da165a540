"""The one rule for which parts of a URL are secret, and so are never stored or shown."""

import re
from urllib.parse import quote, unquote

FIRST_URL = re.compile(r"://|\burl: /")  # the second is how urllib3 reports a request
# In these schemes a lone name before the @ is a container, and part of the address.
CONTAINER = re.compile(r"(?i)(?:abfss?|wasbs?|az|oci|lakefs)://[^:@]*@")
# A password may hold an unescaped / ? or #. What follows the colon is then no port.
USER = re.compile(
    r"""(?ix) \b([a-z][a-z0-9+]{0,20}://)
    (?: [^\s"<>/?\#:@\[]* : (?!\d*[/?\#'),]) [^\s"<>@]{0,1000} @ )?
    (?: [^\s"<>/?\#]* @ )?"""
)
PARAMETERS = re.compile(r"""([?#])([^\s"<>\\?#][^\s"<>\\#]*)""")
SESSION = re.compile(r"(?i);(?:jsessionid|phpsessid|sid)=[\w.!-]*")
PUNCTUATION = ".,:;')]}"

# Names are compared in lower case, without their hyphens and underscores.
SECRET = re.compile(
    r"""(?x) x(?:amz|goog|oss|obs|cos)(?!meta|versionid|generation).* | oauth.* | tempurl.*
    | .*(?:token|secret|password|passwd|passphrase|signature|credentials?|accesskeyid|sessionid)
    | .*(?:api|app|access|auth|client|consumer|licen[sc]e|private|secret|subscription|user)key
    | googleaccessid | sig | pass | pwd | pw | auth | authorization | bearer | jwt | hmac | sas
    | hdnts | hdnea | rlkey | resourcekey | phpsessid | crtfckey"""
)
PLACE_IN_A_LIST = re.compile(r".*(?:page|next|continuation|resumption|pagination|cursor).*token")
# These name a thing as often as they unlock one, so their value decides.
DOUBTFUL = {"key", "code", "appid", "sid", "session", "sign", "ticket", "verify"}
OPAQUE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+/=-]{20,}")
PLAIN_KEY = re.compile(r".{0,5}|\d+|.*\.\w{1,7}")  # a short word, a number or a file's name
WEB_TOKEN = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]*")
# What a signature covers, and what changes with it. Without one, these are ordinary names.
SIGNATURE = re.compile(r".*signature|sig|sign|hmac|token")
TERMS = re.compile(
    r"expires?|expiry|expiresat|exp|policy|keypairid|keyname|nonce|q(?:sign|key|ak).*"
)
AZURE_TERMS = re.compile(r"s(?:v|s|rt|p|e|t|pr|ip|r|i|dd|es|cid|[aku]oid|ktid|k[tesv])")


def name_of(parameter: str) -> str:
    name = unquote(parameter.partition("=")[0]).lower().removeprefix("amp;")
    return re.sub(r"[-_.]", "", name)


def is_secret(parameter: str) -> bool:
    name, value = name_of(parameter), unquote(parameter.partition("=")[2])
    if "=" not in parameter or PLACE_IN_A_LIST.fullmatch(name):
        return False
    if name == "key":
        return not PLAIN_KEY.fullmatch(value)
    if name in DOUBTFUL:
        return bool(OPAQUE.fullmatch(value[:200]))
    return bool(SECRET.fullmatch(name) or WEB_TOKEN.fullmatch(value))


def with_clean_value(parameter: str) -> str:
    """A value may be a URL itself, as in a link through a proxy or a log-in page."""
    name, equals, value = parameter.partition("=")
    inner = unquote(value)
    if "://" not in inner or inner.count("://") > 20:
        return parameter
    clean = without_credentials(inner)
    if clean == inner:
        return parameter
    return name + equals + (clean if inner == value else quote(clean, safe=""))


def ordinary(parameters: list[str]) -> list[str]:
    secrets = {name_of(own) for own in parameters if is_secret(own)}
    is_signed = any(map(SIGNATURE.fullmatch, secrets))
    return [
        with_clean_value(own)
        for own in parameters
        if not is_secret(own)
        and not (is_signed and TERMS.fullmatch(name_of(own)))
        and not ("sig" in secrets and AZURE_TERMS.fullmatch(name_of(own)))
    ]


def without_credentials(text: str) -> str:
    """Return a URL, or any text that holds URLs, without users, passwords, tokens and signatures.

    All else is kept to the letter, so that the result can serve as the URL's lasting name.
    """
    first = FIRST_URL.search(text)
    if not first:
        return text
    is_prose = len(text.split(maxsplit=1)) > 1 or not USER.match(text)

    def address(found: re.Match[str]) -> str:
        return found[0] if CONTAINER.fullmatch(found[0]) else found[1]

    def query(found: re.Match[str]) -> str:
        body = found[2].rstrip(PUNCTUATION) if is_prose else found[2]
        kept = ordinary(body.split("&"))
        return (found[1] + "&".join(kept) if kept else "") + found[2][len(body) :]

    before, rest = text[: first.start()], USER.sub(address, text)[first.start() :]
    return before + PARAMETERS.sub(query, SESSION.sub("", rest))
