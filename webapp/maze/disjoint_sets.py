"""Union-find over the numbers below a size."""

from array import array


class DisjointSets:
    def __init__(self, size: int) -> None:
        # A root holds minus the size of its set. One compact array stays in the processor's cache.
        self._parent = array("i", [-1]) * size

    def find(self, member: int) -> int:
        parent = self._parent
        while (above := parent[member]) >= 0:
            member = above
        return member

    def join(self, first: int, second: int) -> bool:
        """Merges the two sets. False if they were one already."""
        parent = self._parent
        large, small = self.find(first), self.find(second)
        if large == small:
            return False
        if parent[large] > parent[small]:
            large, small = small, large
        parent[large] += parent[small]
        parent[small] = large
        return True
