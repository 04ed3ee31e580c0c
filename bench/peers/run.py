"""Runs one peer over articles. Start it with the Python that install.sh set up.

Reads {"id", "text"} JSON lines, as articles.ts writes them. Writes {"id", "headlines" or "keywords", "ms", "cpuMs"}
JSON lines, and ends with a summary of time and peak memory on standard error.
"""

import argparse
import json
import resource
import statistics
import sys
import time
from pathlib import Path

PROMPT = "Write a title for this article:\n\n"
INPUT_TOKENS = 512  # What T5 was trained on.
HEADLINES = 5
KEYWORDS = 10


def load_flan(folder, threads):
    import ctranslate2
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_truncation(INPUT_TOKENS)
    model = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=threads)

    def run(text):
        tokens = tokenizer.encode(PROMPT + text).tokens
        [result] = model.translate_batch([tokens], beam_size=HEADLINES, num_hypotheses=HEADLINES, max_decoding_length=32)
        ids = [[tokenizer.token_to_id(token) for token in beam] for beam in result.hypotheses]
        return {"headlines": tokenizer.decode_batch(ids)}

    return run


def load_yake():
    import yake

    extractor = yake.KeywordExtractor(lan="en", top=KEYWORDS)
    return lambda text: {"keywords": [phrase for phrase, _ in extractor.extract_keywords(text)]}


def milliseconds_since(clock, start):
    return round((clock() - start) * 1000, 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=["flan-t5-small", "flan-t5-base", "yake"])
    parser.add_argument("--folder", type=Path, default=Path(sys.prefix).parent, help="the folder given to install.sh")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()

    start = time.perf_counter()
    run = load_yake() if options.peer == "yake" else load_flan(options.folder / options.peer, options.threads)
    load_ms = milliseconds_since(time.perf_counter, start)

    times = []
    for line in sys.stdin.buffer:
        article = json.loads(line)
        start, cpu_start = time.perf_counter(), time.process_time()
        result = run(article["text"])
        spent = {
            "ms": milliseconds_since(time.perf_counter, start),
            "cpuMs": milliseconds_since(time.process_time, cpu_start),
        }
        times.append(spent)
        print(json.dumps({"id": article["id"], **result, **spent}), flush=True)
    if not times:
        sys.exit("There are no articles on standard input.")

    peak_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    summary = {
        "peer": options.peer,
        "articles": len(times),
        "loadMs": load_ms,
        "medianMs": statistics.median(spent["ms"] for spent in times),
        "medianCpuMs": statistics.median(spent["cpuMs"] for spent in times),
        "peakMegabytes": round(peak_bytes / 1e6),
    }
    print(json.dumps(summary), file=sys.stderr)


if __name__ == "__main__":
    main()
