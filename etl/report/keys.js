// What a name is looked up by. The file says what becomes of each letter, plural and verb form.

const mapOf = async (table) => new Map((await allRows(table)).map((row) => [row.form, row.plain]));

const letterFolding = once(async () => {
  const letters = await mapOf("letters");
  return (text) => text.toLowerCase().replace(/[^a-z]/gu, (own) => letters.get(own) ?? own);
});

const spelling = once(async () => {
  const [lettersOf, singulars, verbs] = await Promise.all([
    letterFolding(),
    mapOf("plurals"),
    mapOf("verbs"),
  ]);
  const singular = (text) => {
    const start = Math.max(text.lastIndexOf(" "), text.lastIndexOf("-")) + 1;
    return text.slice(0, start) + (singulars.get(text.slice(start)) ?? text.slice(start));
  };
  const keyOf = (text) =>
    lettersOf(
      singular(
        text
          .trim()
          .toLowerCase()
          .replace(/^the\s+/, ""),
      ),
    ) || text;
  return {
    lettersOf,
    keyOf,
    // A verb relation is named in the past, and may be asked for in any form.
    relationKeys: ([first, ...rest]) =>
      [first, ...(verbs.get(first.toLowerCase()) ?? [])].map((own) =>
        keyOf([own, ...rest].join(" ")),
      ),
  };
});

const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
