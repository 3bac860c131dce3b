"""Writes what each language is called in each language of the interface, from CLDR."""

import json
from pathlib import Path


def _names(package: Path, locale: str) -> dict[str, str]:
    text = (package / f"main/{locale}/languages.json").read_text("utf-8")
    names: dict[str, str] = json.loads(text)["main"][locale]["localeDisplayNames"]["languages"]
    return names


def write_names(package: Path, config: Path, output: Path) -> None:
    """One row for each language that CLDR names, and one column for each translation."""
    locales = sorted(path.stem for path in config.glob("locales/*.ftl") if path.stem != "en")
    columns = [_names(package, locale) for locale in locales]
    rows = [["tag", *locales]]
    for tag in sorted(path.parent.name for path in config.glob("languages/*/language.toml")):
        names = [column.get(tag, "") for column in columns]
        if any(names):
            rows.append([tag, *(name[:1].upper() + name[1:] for name in names)])
    output.mkdir(parents=True, exist_ok=True)
    lines = ("\t".join(row).rstrip("\t") + "\n" for row in rows)
    (output / "names.tsv").write_text("".join(lines), "utf-8")
