#!/usr/bin/env python3
"""Writes the gettext templates from the source, and merges them into every language's files.

With --check it changes nothing, and fails if a template is out of date.
xgettext can read neither Slint nor Seek's catalogue, so this script finds the strings itself.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LANGUAGES = Path(__file__).resolve().parent
ROOT = LANGUAGES.parent.parent
CATALOGUE = "src/games/seek/rules/catalogue"
STRING = r'"((?:[^"\\]|\\.)*)"'
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'


@dataclass(frozen=True)
class Message:
    text: str
    context: str = ""
    plural: str = ""


# A message, and a comment line for its translator.
Found = Iterator[tuple[Message, str]]


def matches(files: str, pattern: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The path and the groups of every match in the files."""
    for path in sorted(ROOT.glob(files)):
        for match in re.finditer(pattern, path.read_text(encoding="utf-8"), re.DOTALL):
            yield path.relative_to(ROOT).as_posix(), match.groups("")


def interface() -> Found:
    pattern = rf"@tr\(\s*(?:{STRING}\s*=>\s*)?{STRING}(?:\s*\|\s*{STRING})?"
    for path, (context, text, plural) in matches("ui/**/*.slint", pattern):
        yield Message(text, context, plural), f"#: {path}"


def errors() -> Found:
    for path, (text,) in matches("src/**/*.rs", rf"\btr!\(\s*{STRING}"):
        yield Message(text), f"#: {path}"


def klotski() -> Found:
    for _, (steps, name) in matches("src/games/klotski/rules/level.rs", rf'\("[^"]+", (\d+), {STRING}\)'):
        yield Message(name), f"#. A level of {steps} steps."


def seek() -> Found:
    names = {}
    for _, (code, name) in matches(f"{CATALOGUE}/*.rs", rf"entry\(&U_([0-9A-F]+)\w*, -?\d+, {STRING}\)"):
        picture = chr(int(code, 16))
        names[picture] = name
        yield Message(name), f"#. {picture}"
    for _, (words, fits) in matches(f"{CATALOGUE}/riddles/*.rs", rf"words: {STRING},\s*fits: {STRING}"):
        answers = ", ".join(dict.fromkeys(names[picture] for picture in re.sub(r"[\\\s]", "", fits)))
        yield Message(words), f"#. A riddle. It must fit all of these: {answers}."


def template(found: Found) -> str:
    comments: dict[Message, dict[str, None]] = {}
    for message, comment in found:
        comments.setdefault(message, {})[comment] = None
    entries = [HEADER]
    for message, lines in comments.items():
        context = f'msgctxt "{message.context}"\n' if message.context else ""
        blanks = f'msgid_plural "{message.plural}"\nmsgstr[0] ""\nmsgstr[1] ""' if message.plural else 'msgstr ""'
        entries.append("\n".join(lines) + f'\n{context}msgid "{message.text}"\n{blanks}\n')
    return "\n".join(entries)


def merge(translation: Path, source: Path) -> None:
    layout = ["--no-wrap", f"--output-file={translation}"]
    subprocess.run(["msgmerge", "--quiet", "--previous", *layout, translation, source], check=True)
    subprocess.run(["msgattrib", "--no-obsolete", *layout, translation], check=True)


def main() -> None:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit("Usage: ui/lang/update.py [--check]")
    for name, found in {"huarong-ui": interface, "errors": errors, "klotski": klotski, "seek": seek}.items():
        path, text = LANGUAGES / f"{name}.pot", template(found())
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if sys.argv[1:]:
            sys.exit(f"{path.name} is out of date: run ui/lang/update.py")
        path.write_text(text, encoding="utf-8", newline="\n")
    # A folder with no language.po has only a region's own words, and is left alone.
    for language in [] if sys.argv[1:] else LANGUAGES.glob("*/LC_MESSAGES/language.po"):
        for translation in language.parent.glob("*.po"):
            merge(translation, LANGUAGES / f"{translation.stem}.pot")


if __name__ == "__main__":
    main()
