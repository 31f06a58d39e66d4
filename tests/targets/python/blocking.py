"""Blocks on known lines, in its first thread, in others, and in a forked child."""

import os
import threading
import time


def nap():
    time.sleep(0.4)  # thread's sleep


def idle(done):
    done.wait()  # idle


def child():
    while sum(range(9999)) and time.process_time() < 0.05:
        pass
    time.sleep(0.4)  # child's sleep
    os._exit(0)


def main():
    pid = os.fork()
    if pid == 0:
        child()
    os.waitpid(pid, 0)  # wait
    done = threading.Event()
    for _ in range(30):
        threading.Thread(target=idle, args=(done,)).start()
    thread = threading.Thread(target=nap)
    thread.start()
    thread.join()  # join
    time.sleep(0.4)  # last sleep
    done.set()


main()
