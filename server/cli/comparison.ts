import type { Preset } from '../analysis';
import type { Selection } from '../training/evaluation/samples';
import type { SystemName } from '../training/evaluation/names';
import { loadSystems, readOutsideSystem, type Systems } from '../training/evaluation/systems';
import { loadEngine, readModel } from './models';

export interface ComparisonOptions extends Selection {
  systems: SystemName[];
  outside?: [name: string, file: string][];
  maxLength?: number;
  preset?: Preset;
  models?: string;
  train?: string;
}

/** The systems that the options name, ours and then the outside ones. */
export async function systemsToCompare(
  { systems: names, outside = [], maxLength, preset, models, train }: ComparisonOptions,
  { byteLimit, outsideCount }: { byteLimit?: number; outsideCount?: number },
): Promise<Systems> {
  const systems = await loadSystems(names, {
    readModel: (name) => readModel(name, models),
    loadEngine: () => loadEngine(models),
    headlines: { maxLength: maxLength ?? byteLimit, preset },
    byteLimit,
    train,
  });
  for (const [name, file] of outside) {
    if (systems.has(name)) throw new Error(`Two systems have the name "${name}".`);
    systems.set(name, await readOutsideSystem(file, outsideCount));
  }
  return systems;
}
