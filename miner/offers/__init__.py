"""From rules to what a basket is offered, and how well that predicts. It knows no database."""
