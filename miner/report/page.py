"""Fills the page's template."""

from miner.report.content import Content


def render(content: Content) -> str:
    """The whole page, as HTML."""
    from jinja2 import Environment, PackageLoader

    environment = Environment(loader=PackageLoader("miner.report"), autoescape=True)
    return environment.get_template("page.html").render(vars(content))
