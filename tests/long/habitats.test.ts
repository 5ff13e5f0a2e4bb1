import { describe, expect, test } from 'vitest';
import { newCampaign } from '../../tools/campaign/trials.ts';
import { HABITATS, watchHabitat } from '../../tools/campaign/habitats.ts';

const cave = newCampaign().content;

describe.each(HABITATS)('$name', (habitat) => {
  test('left alone for ten minutes, it keeps its species, and they meet in three ways or more', () => {
    const { species, survivors, encounters, meals } = watchHabitat(cave, habitat, 10);
    expect(species.length).toBeGreaterThan(4);
    expect(species.filter((each) => !survivors.has(each))).toEqual([]);
    expect(encounters.size).toBeGreaterThanOrEqual(3);
    expect(meals.size).toBeGreaterThanOrEqual(2);
  });
});
