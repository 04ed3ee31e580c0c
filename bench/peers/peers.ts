import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Sample } from '../../server/training/evaluation/samples';
import type { Run } from '../features';

export const NODE_PEERS = 'bench/peers/run.js';

export interface PeerRuns {
  runs: Run[];
  megabytes: number;
}

/** A peer gets the prose alone, in a process of its own, and times itself. */
function runPeer([program, ...args]: string[], warmUp: Sample[], samples: Sample[]): PeerRuns {
  const input = [...warmUp, ...samples].map(({ id, prose }) => `${JSON.stringify({ id, text: prose })}\n`).join('');
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const lines = stdout.trim().split('\n').slice(warmUp.length);
  return {
    runs: lines
      .map((line) => JSON.parse(line))
      .map(({ ms, headlines, keywords }) => ({ ms, answer: headlines ?? keywords ?? [] })),
    megabytes: JSON.parse(stderr.trim().split('\n').at(-1)!).peakMegabytes,
  };
}

export const runNodePeer = (name: string, warmUp: Sample[], samples: Sample[]): PeerRuns =>
  runPeer([process.execPath, NODE_PEERS, name], warmUp, samples);

/** Nothing, if install.sh has not filled the folder. */
export function runPythonPeer(name: string, folder: string, warmUp: Sample[], samples: Sample[]): PeerRuns | undefined {
  const python = join(folder, 'venv/bin/python');
  return existsSync(python) ? runPeer([python, 'bench/peers/run.py', name], warmUp, samples) : undefined;
}
