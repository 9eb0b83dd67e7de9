import { catalog, categories } from '@engine/catalog'
import { parseCommonPattern, wrapPattern } from '@engine/formats'
import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

/** "Pattern": picks what a click places, from the catalogue. It starts on the single cell. */
export const PatternPicker = forwardRef<HTMLDivElement, ControlProps>(
  function PatternPicker(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const brush = useBoardState((state) => state.brush)
    const picked = brush ? catalog.find(({ name }) => name === brush.name) : catalog[0]

    function pick(id: string): void {
      const entry = catalog.find((candidate) => candidate.id === id)
      // The full reader would bring every format and family of rules into the page.
      const cells = entry && parseCommonPattern(entry.rle)
      if (cells) board.setBrush(wrapPattern({ ...cells, name: entry.name }))
    }

    return (
      <Field
        {...props}
        ref={ref}
        label={labels.pattern}
        input={(attributes) => (
          <select
            {...attributes}
            value={picked?.id ?? ''}
            onChange={(event) => pick(event.target.value)}
          >
            {!picked && <option value="">{brush?.name ?? labels.patternUnnamed}</option>}
            {categories.map((category) => (
              <optgroup key={category.id} label={labels.patternGroup(category)}>
                {optionsOf(
                  catalog
                    .filter((entry) => entry.category === category.id)
                    .map((entry) => [entry.id, labels.patternOption(entry, category)]),
                )}
              </optgroup>
            ))}
          </select>
        )}
      />
    )
  },
)
