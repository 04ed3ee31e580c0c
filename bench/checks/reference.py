"""Scores pairs with the reference implementations, for check.ts.

Needs `pip install rouge-metric rouge-score`, and Perl with XML::Parser and DB_File.
Reads {"scorer", "pairs", "stem", "stopWords", "byteLimit"} and writes {"scores", "stopWords"}, both as JSON.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def original(request):
    from rouge_metric import perl_cmd

    perl_cmd.create_wordnet_db()
    flags = ["-n", "4", "-w", "1.2", "-2", "-1", "-u", "-d", "-r", "10"]
    flags += ["-m"] * request["stem"] + ["-s"] * request["stopWords"]
    if request.get("byteLimit"):
        flags += ["-b", str(request["byteLimit"])]

    with tempfile.TemporaryDirectory() as folder:
        lines = []
        for number, pair in enumerate(request["pairs"]):
            texts = [pair["candidate"], *pair["references"]]
            paths = [Path(folder, f"{number}.{place}") for place in range(len(texts))]
            for path, text in zip(paths, texts):
                path.write_text(text + "\n", encoding="utf-8")
            lines.append(" ".join(map(str, paths)) + "\n")
        listing = Path(folder, "list")
        listing.write_text("".join(lines))
        command = ["perl", "-I", perl_cmd.ROUGE_HOME, perl_cmd.ROUGE_EXEC, "-e", perl_cmd.ROUGE_DATA_HOME, *flags]
        output = subprocess.check_output([*command, "-z", "SPL", str(listing)], text=True)

    scores = [{} for _ in request["pairs"]]
    for name, number, *values in re.findall(r"ROUGE-(\w+)\S* Eval (\d+)\S* R:(\S+) P:(\S+) F:(\S+)", output):
        scores[int(number) - 1][name] = dict(zip(["recall", "precision", "f"], map(float, values)))
    stop_words = Path(perl_cmd.ROUGE_SMART_COMMON_WORDS).read_text().split()
    return {"scores": scores, "stopWords": stop_words if request["stopWords"] else []}


def google(request):
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer([f"rouge{name}" for name in "1234L"], use_stemmer=request["stem"])
    scores = [
        {
            name.removeprefix("rouge"): {"recall": score.recall, "precision": score.precision, "f": score.fmeasure}
            for name, score in scorer.score(pair["references"][0], pair["candidate"]).items()
        }
        for pair in request["pairs"]
    ]
    return {"scores": scores, "stopWords": []}


if __name__ == "__main__":
    request = json.load(sys.stdin.buffer)
    json.dump({"ROUGE-1.5.5": original, "rouge-score": google}[request["scorer"]](request), sys.stdout)
