"""Bringing games in: the import dialog and its report, and moving into the installed app."""

from darwin_table.core.lineage import Lineage
from darwin_table.i18n import gettext, ngettext
from darwin_table.play.transfer import Report
from darwin_table.ui.markup import Markup, h
from darwin_table.ui.widgets import Notice, button, buttons, dialog, field, file_picker, submit


def import_dialog(text: str = "", reason: str = "") -> Markup:
    box = h("textarea", text, name="text", rows=4, autofocus=True, spellcheck="false")
    problem = gettext("This cannot be imported: {reason}.", reason=reason)
    return dialog(
        "import",
        gettext("Import games"),
        h(
            "form",
            field(gettext("Paste a link or a save"), box),
            reason and h("p", problem, class_="bad", role="alert"),
            buttons(submit(gettext("Import")), file_picker(gettext("Choose files…"), "import")),
            data_form="import",
            class_="stack",
        ),
    )


def import_notice(report: Report) -> Notice:
    told = [_shelved(how, report.shelved[how]) for how in Lineage if report.shelved[how]]
    if report.unsaved:
        told.append(
            ngettext(
                "{n} game not saved, as this browser’s storage is full or blocked.",
                "{n} games not saved, as this browser’s storage is full or blocked.",
                report.unsaved,
            )
        )
    if report.results:
        told.append(gettext("The statistics came too."))
    if refused := report.refusals.total():
        told.append(ngettext("{n} not imported:", "{n} not imported:", refused))
    lines = [_refusal(file, reason, n) for (file, reason), n in report.refusals.items()]
    return Notice(" ".join(told), problem=bool(refused or report.unsaved), lines=lines)


def _shelved(how: Lineage, n: int) -> str:
    match how:
        case Lineage.UNRELATED:
            return ngettext("{n} game added.", "{n} games added.", n)
        case Lineage.NEWER:
            return ngettext("{n} game brought up to date.", "{n} games brought up to date.", n)
        case Lineage.SAME:
            return ngettext("{n} game here already.", "{n} games here already.", n)
        case Lineage.OLDER:
            return ngettext(
                "{n} game older than yours, which is kept.",
                "{n} games older than yours, which are kept.",
                n,
            )
    return ngettext(
        "{n} game kept beside your own version.", "{n} games kept beside your own versions.", n
    )


def _refusal(file: str, reason: str, n: int) -> str:
    source = file or gettext("The pasted text")
    if n == 1:
        return gettext("{file}: {reason}.", file=source, reason=reason)
    return ngettext(
        "{file}, {n} game: {reason}.", "{file}, {n} games: {reason}.", n, file=source, reason=reason
    )


def arrival_notice(how: Lineage) -> Notice | None:
    """For a link that did not simply add or continue a game."""
    texts = {
        Lineage.OLDER: gettext(
            "That is an earlier point of a game on your shelf. Here is where it stands now."
        ),
        Lineage.DIVERGED: gettext(
            "This has gone a different way from the game on your shelf. Both are kept."
        ),
    }
    return Notice(texts[how]) if how in texts else None


def may_be_cleared() -> Notice:
    """It is short, since it stands under a board on a phone."""
    text = gettext("This browser may clear saved games after a week away.")
    return Notice(text, (button(gettext("Keep them…"), "install"),))


def install_dialog() -> Markup:
    """Safari has no prompt to install, and gives the installed app a storage of its own."""
    export = button(gettext("Export all games"), "export-all", kind="primary", symbol="tool-file")
    steps = [
        (h("p", gettext("Save your games and statistics as a file.")), export),
        gettext("In the browser’s Share menu, choose Add to Home Screen, or on a Mac Add to Dock."),
        gettext("Open the app, choose Import my games, and pick that file."),
    ]
    return dialog(
        "install",
        gettext("Install, and take your games along"),
        h("p", gettext("The installed app has its own storage, so it starts without your games.")),
        h("ol", [h("li", step) for step in steps], class_="steps"),
    )


def empty_app() -> Markup:
    text = gettext(
        "Played in the browser before? This app may not share its storage. Choose Export all "
        "there, and import the file here."
    )
    return h(
        "section",
        h("p", text),
        buttons(button(gettext("Import my games"), "import", kind="primary")),
        class_="notice welcome",
        aria_label=gettext("Bring your games"),
    )
