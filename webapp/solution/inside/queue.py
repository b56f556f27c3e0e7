"""The standard module's queues, for one thread."""

from collections import deque
from heapq import heappop, heappush
from typing import Any


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.queue: Any = deque()

    def put(self, item: Any) -> None:
        self.queue.append(item)

    def get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue


class PriorityQueue(Queue):
    def __init__(self, maxsize: int = 0) -> None:
        self.queue = []

    def put(self, item: Any) -> None:
        heappush(self.queue, item)

    def get(self) -> Any:
        return heappop(self.queue)
