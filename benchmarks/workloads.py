"""What is mined, and at which thresholds."""

from dataclasses import dataclass

from benchmarks.baskets import Fimi, OnlineRetail, OrderLines, Resampled


@dataclass(frozen=True)
class Workload:
    name: str
    baskets: Fimi | OnlineRetail | OrderLines | Resampled
    support: str
    confidence: str

    @property
    def flags(self):
        """PyFIM makes only one-item consequents, so everyone does."""
        return ["--min-support", self.support, "--min-confidence", self.confidence, "--max-consequent", "1"]

    def __str__(self):
        return f"{self.name}, support {float(self.support) * 100:g}%, confidence {self.confidence}"


def workloads(scale):
    """Only the large workloads scale: part of a small one has a threshold so low that it explodes."""
    million = round(1_000_000 * scale)
    listed = [
        Workload("retail", Fimi("retail"), "0.001", "0.5"),
        Workload("T10I4D100K", Fimi("T10I4D100K"), "0.001", "0.5"),
        Workload("mushroom", Fimi("mushroom"), "0.2", "0.95"),
        Workload("chess", Fimi("chess"), "0.7", "0.95"),
        Workload("online-retail", OnlineRetail(), "0.01", "0.5"),
        Workload("sparse-1m", Resampled("retail", million), "0.001", "0.5"),
        Workload("sparse-1m-text", Resampled("retail", million, text=True), "0.001", "0.5"),
        Workload("dense-500k", Resampled("mushroom", million // 2), "0.1", "0.9"),
        Workload("sparse-10m", Resampled("retail", million * 10), "0.001", "0.5"),
        Workload("tiny", Resampled("retail", 300), "0.02", "0.5"),
        Workload("small-sparse", Resampled("retail", 20_000), "0.002", "0.5"),
        Workload("small-dense", Resampled("mushroom", 2_000), "0.3", "0.9"),
    ]
    return {workload.name: workload for workload in listed}
