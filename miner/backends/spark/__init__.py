"""Spark as a source and a counter. Nothing imports pyspark until a Spark dataset is used."""
