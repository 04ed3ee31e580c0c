import { expect, test } from 'vitest';
import { readModel } from '../../server/cli/models';
import { encodeHeadlineModel, loadHeadlineModel } from '../../server/headline/model';

test('a headline model for other features is refused', () => {
  const model = loadHeadlineModel(readModel('headline'));
  const bytes = encodeHeadlineModel({ ...model, network: { ...model.network, means: new Float32Array(3) } });
  expect(() => loadHeadlineModel(bytes)).toThrow('trained for other features');
});
