import type { VNode } from 'preact';
import type { Units } from '../state.ts';
import { Select } from '../ui/Select.tsx';
import { useWidget } from '../widget.ts';
import { runSearch } from './run-search.ts';
import { formatLength, fromKm, radiusInKm } from './units.ts';

export function RadiusFields(): VNode {
  const { widget, t, locator, locale, radius, units, area } = useWidget();
  const radii = [...new Set([...locator.radiusOptions, radius])].sort((a, b) => a - b);

  /** Keeps the circle about as large as it was. */
  function switchTo(next: Units): void {
    const exact = fromKm(radiusInKm({ radius, units }), next);
    const [nearest = radius] = [...radii].sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    void runSearch(widget, { units: next, radius: nearest });
  }

  return (
    <>
      <Select
        label={t('field.radius')}
        value={`${radius}`}
        options={radii.map((length) => ({ id: `${length}`, name: formatLength(length, units, locale) }))}
        onChange={(value) =>
          runSearch(widget, { radius: Number(value), area: area?.origin ? { ...area, bounds: undefined } : area })
        }
      />
      {locator.unitSwitch && (
        <fieldset class="segments units" aria-label={t('field.units')}>
          {(['km', 'mi'] as const).map((name) => (
            <button key={name} type="button" aria-pressed={name === units} onClick={() => switchTo(name)}>
              {t(`units.${name}`)}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
