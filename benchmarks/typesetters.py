"""Sets an article as a PDF, with each of the programs that people make PDFs with."""

import html
import json
import os
import re
import subprocess
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF

HEADS = ("Northfield Annual Review", "Lindqvist and others")  # of odd and of even pages
NOTE = "Figures for that year come from the second edition of the survey, which is out of print."


class Article(NamedTuple):
    title: str
    abstract: str
    blocks: list[tuple[str, str]]  # each a "heading", a "paragraph", or one that is "noted"


class Layout(NamedTuple):
    program: str
    columns: int
    is_justified: bool = True
    has_notes: bool = False
    preamble: str = ""  # in the program's own language


def run(folder: Path, *command: str) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def body(
    article: Article,
    layout: Layout,
    forms: dict[str, str],
    escape: Callable[[str], str] = html.escape,
) -> str:
    if not layout.has_notes:
        forms = forms | {"noted": forms["paragraph"]}
    return "\n\n".join(forms[kind].replace("TEXT", escape(text)) for kind, text in article.blocks)


class HeadedPDF(FPDF):
    def header(self) -> None:
        with self.local_context(font_size_pt=9):
            self.text(20, 12, HEADS[0])
            self.text(95, 288, f"Page {self.page_no()}")


def fpdf(article: Article, layout: Layout, folder: Path) -> None:
    pdf = HeadedPDF()
    pdf.set_margin(20)
    pdf.set_font("times", size=10)
    pdf.add_page()
    align = "J" if layout.is_justified else "L"
    with pdf.text_columns(ncols=layout.columns, gutter=8, text_align=align) as columns:
        for _, text in article.blocks:
            with columns.paragraph(bottom_margin=2) as paragraph:
                paragraph.write(text)
    pdf.output(str(folder / "a.pdf"))


def fpdf_by_rows(article: Article, layout: Layout, folder: Path) -> None:
    """Draw the columns' lines side by side, as report generators and OCR programs do."""
    pdf = HeadedPDF()
    pdf.set_font("helvetica", size=9)
    width, rows = 104 // layout.columns, 60
    lines = [line for _, text in article.blocks for line in [*textwrap.wrap(text, width), ""]]
    for start in range(0, len(lines), rows * layout.columns):
        pdf.add_page()
        page = lines[start : start + rows * layout.columns]
        for place in sorted(range(len(page)), key=lambda place: place % rows):
            pdf.text(12 + place // rows * 190 / layout.columns, 25 + place % rows * 4, page[place])
    pdf.output(str(folder / "a.pdf"))


def tex_escaped(text: str) -> str:
    return re.sub(r"[&%$#_{}]", r"\\\g<0>", text).replace('"', r"\textquotedbl{}")


def pdflatex(article: Article, layout: Layout, folder: Path) -> None:
    forms = {
        "heading": r"\section*{TEXT}",
        "paragraph": "TEXT",
        "noted": rf"TEXT\footnote{{{NOTE}}}",
    }
    top = rf"{{\LARGE {article.title}\par}}\bigskip {tex_escaped(article.abstract)}\par\bigskip "
    text = body(article, layout, forms, tex_escaped)
    text = {
        1: top + text,
        2: rf"\twocolumn[{{{top}}}]{text}",
        3: rf"{top}\begin{{multicols}}{{3}}\sloppy {text}\end{{multicols}}",
    }[layout.columns]
    (folder / "a.tex").write_text(
        rf"""\documentclass[twoside]{{article}}
        \usepackage[T1]{{fontenc}}\usepackage{{lmodern,multicol}}
        \usepackage[margin=2.4cm]{{geometry}}{layout.preamble}
        \pagestyle{{myheadings}}\markboth{{{HEADS[1]}}}{{{HEADS[0]}}}
        \begin{{document}}\thispagestyle{{plain}}{text}\end{{document}}""",
        "utf-8",
    )
    run(folder, "pdflatex", "-interaction=batchmode", "a.tex")


def typst(article: Article, layout: Layout, folder: Path) -> None:
    forms = {"heading": "= #TEXT", "paragraph": "#TEXT", "noted": f"#TEXT#footnote[{NOTE}]"}
    text = body(article, layout, forms, lambda text: json.dumps(text, ensure_ascii=False))
    (folder / "a.typ").write_text(
        f"""#set page(numbering: "1 of 1", header: [{HEADS[0]} #h(1fr) Volume 12])
        #set par(justify: {json.dumps(layout.is_justified)})
        {layout.preamble}
        #text(18pt)[{article.title}]

        #{json.dumps(article.abstract, ensure_ascii=False)}
        #columns({layout.columns})[\n{text}\n]""",
        "utf-8",
    )
    run(folder, "typst", "compile", "a.typ")


def chromium(article: Article, layout: Layout, folder: Path) -> None:
    forms = {"heading": "<h3>TEXT</h3>", "paragraph": "<p>TEXT</p>"}
    (folder / "a.html").write_text(
        f"""<!doctype html><meta charset="utf-8"><style>
        @page {{ margin: 2cm; @top-center {{ content: "{HEADS[0]}" }}
            @bottom-right {{ content: counter(page) "/" counter(pages) }} }}
        main {{ columns: {layout.columns};
            text-align: {"justify" if layout.is_justified else "left"} }}
        {layout.preamble}</style><h1>{article.title}</h1><p>{html.escape(article.abstract)}</p>
        <main>{body(article, layout, forms)}</main>""",
        "utf-8",
    )
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options = ["--headless", "--no-first-run", f"--user-data-dir={folder}/profile", *quiet]
    run(folder, "chromium", *options, *as_root, "--print-to-pdf=a.pdf", "a.html")


def libreoffice(article: Article, layout: Layout, folder: Path) -> None:
    paragraph = '<text:p text:style-name="Body">{}</text:p>'.format
    note = (
        '<text:note text:note-class="footnote"><text:note-body>'
        f'<text:p text:style-name="Note">{NOTE}</text:p></text:note-body></text:note>'
    )
    forms = {
        "heading": '<text:p text:style-name="Head">TEXT</text:p>',
        "paragraph": paragraph("TEXT"),
        "noted": paragraph(f"TEXT{note}"),
    }
    spaces = {name: name for name in ("office", "style", "text")} | {"fo": "xsl-fo-compatible"}
    declared = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in spaces.items()
    )
    (folder / "a.fodt").write_text(
        f"""<?xml version="1.0" encoding="UTF-8"?><office:document {declared} office:version="1.2"
        office:mimetype="application/vnd.oasis.opendocument.text"><office:styles>
        <style:style style:name="Body" style:family="paragraph"><style:paragraph-properties
        fo:text-align="{"justify" if layout.is_justified else "start"}" {layout.preamble}/>
        <style:text-properties fo:font-size="11pt" fo:language="en" fo:country="US"
        fo:hyphenate="{json.dumps(layout.is_justified)}"/></style:style>
        <style:style style:name="Head" style:family="paragraph">
        <style:text-properties fo:font-size="11pt" fo:font-weight="bold"/></style:style>
        <style:style style:name="Note" style:family="paragraph">
        <style:text-properties fo:font-size="10pt"/></style:style></office:styles>
        <office:automatic-styles><style:style style:name="Columns" style:family="section">
        <style:section-properties><style:columns fo:column-count="{layout.columns}"
        fo:column-gap="0.6cm"/></style:section-properties></style:style>
        <style:page-layout style:name="Page"><style:page-layout-properties fo:margin="2cm"/>
        <style:header-style/><style:footer-style/></style:page-layout></office:automatic-styles>
        <office:master-styles>
        <style:master-page style:name="Standard" style:page-layout-name="Page">
        <style:header><text:p>{HEADS[0]}</text:p></style:header>
        <style:header-left><text:p>{HEADS[1]}</text:p></style:header-left>
        <style:footer><text:p>- <text:page-number text:select-page="current"/> -</text:p>
        </style:footer></style:master-page></office:master-styles><office:body><office:text>
        {forms["heading"].replace("TEXT", article.title)}{paragraph(html.escape(article.abstract))}
        <text:section text:style-name="Columns" text:name="Main">{body(article, layout, forms)}
        </text:section></office:text></office:body></office:document>""",
        "utf-8",
    )
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    run(folder, "soffice", profile, "--headless", "--convert-to", "pdf", "a.fodt")


TYPESETTERS = {
    own.__name__: own for own in (fpdf, fpdf_by_rows, pdflatex, typst, chromium, libreoffice)
}
