"""A binary heap in a list, with the interface of the standard module."""

from typing import Any


def heappush(heap: list[Any], item: Any) -> None:
    heap.append(item)
    _rise(heap, len(heap) - 1)


def heappop(heap: list[Any]) -> Any:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap: list[Any], item: Any) -> Any:
    least, heap[0] = heap[0], item
    _sink(heap, 0)
    return least


def heappushpop(heap: list[Any], item: Any) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any]) -> None:
    for index in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, index)


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Any, key: Any = None, reverse: bool = False) -> Any:
    return iter(sorted([item for items in iterables for item in items], key=key, reverse=reverse))


def _rise(heap: list[Any], index: int) -> None:
    item = heap[index]
    while index and item < heap[parent := (index - 1) // 2]:
        heap[index], index = heap[parent], parent
    heap[index] = item


def _sink(heap: list[Any], index: int) -> None:
    item, size = heap[index], len(heap)
    while (child := 2 * index + 1) < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        if item < heap[child]:
            break
        heap[index], index = heap[child], child
    heap[index] = item
