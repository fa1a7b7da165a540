import pytest

from suchas.schema.credentials import without_credentials

FILE = "https://files.test/a.csv"
SIGNED = [
    "X-Amz-Algorithm=AWS4&X-Amz-Credential=A%2Fb&X-Amz-Date=1&X-Amz-Expires=9&X-Amz-Signature=f",
    "AWSAccessKeyId=A&Expires=1&Signature=a%3D&x-amz-security-token=t",
    "X-Goog-Algorithm=G&X-Goog-Credential=c&X-Goog-Date=1&X-Goog-Signature=f",
    "GoogleAccessId=a@b.test&Expires=1&Signature=f",
    "sv=2022&sr=b&sp=r&st=2024-01-01T00:00:00Z&se=2025&spr=https&skoid=1&sig=a%2Bb%3D",
    "Policy=e30_&Signature=a~b__&Key-Pair-Id=K",
    "temp_url_sig=f&temp_url_expires=1",
    "api_key=k",
    "apiKey=k",
    "api%5Fkey=k",
    "key=AIzaSyD-abc",
    "access_token=a.b",
    "private_token=t",
    "password=p",
    "client_secret=s",
    "code=Zm9vYmFyMTIzNDU2Nzg5MGFiYw==",
    "t=eyJhbGc.eyJzdWI.c2ln",
]


@pytest.mark.parametrize("query", SIGNED)
def test_a_signature_goes_and_other_parameters_stay(query):
    assert without_credentials(f"{FILE}?{query}") == FILE
    assert without_credentials(f"{FILE}?page=2&{query}&q=a%20b") == f"{FILE}?page=2&q=a%20b"


@pytest.mark.parametrize("user", ["ann:pw", "token", ":pw", "a@b.test:p@w", "ann:p/w#x?", "a:12"])
def test_a_user_and_password_go(user):
    assert without_credentials(f"https://{user}@files.test/a.csv") == FILE


@pytest.mark.parametrize(
    "text",
    [
        f"{FILE}?page=2&sort=&flag#part",
        f"{FILE}?pageToken=abc&resumptionToken=d&versionId=3&key=docs/a.txt&code=FR",
        f"{FILE}?st=Ohio&sp=2&expires=2020&policy=tax&author=ann&keyword=token",
        f"{FILE}?",
        "https://files.test:8080/@ann/a@2x.txt?to=b@c.test",
        "http://[::1]:80/a@b",
        "abfss://box@account.test/a.csv",
        "/home/ann/a.html?token=1",
        "Who? Write to ann@files.test",
    ],
)
def test_what_is_no_secret_stays_to_the_letter(text):
    assert without_credentials(text) == text


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (f"403, url='{FILE}?sig=s', then ftp://a:b@c/d.", f"403, url='{FILE}', then ftp://c/d."),
        (f"Cannot open {FILE}?token=t: gone", f"Cannot open {FILE}: gone"),
        (f'{{"url": "{FILE}?token=t", "n": 1}}', f'{{"url": "{FILE}", "n": 1}}'),
        ("failed with url: /a.csv?token=t (refused)", "failed with url: /a.csv (refused)"),
        ("https://h/my file.csv?token=t", "https://h/my file.csv"),
        (f"{FILE}#access_token=t", FILE),
        (f"{FILE};jsessionid=A1?page=2", f"{FILE}?page=2"),
        (f"{FILE}?to=http%3A%2F%2Fh%2Fb%3Ftoken%3Dt", f"{FILE}?to=http%3A%2F%2Fh%2Fb"),
        (f"{FILE}?to=http://h/b?token=t", f"{FILE}?to=http://h/b"),
    ],
)
def test_urls_within_text(text, clean):
    assert without_credentials(text) == clean == without_credentials(clean)
