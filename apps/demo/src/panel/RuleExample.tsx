import { useBoard, useBoardState } from 'lifeboard'
import type { RulePreset } from 'lifeboard/catalog'
import { Play } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { usePreferences } from '../preferences'
import { useOpener } from '../services'
import { Button } from '../shell/Button'
import { useIsDoomed } from './useIsDoomed'

/** Offers the pattern that shows the board's rule off, if it has one. A rule that kills the board offers at least a soup. */
export function RuleExample(): ReactNode {
  const [board, opener] = [useBoard(), useOpener()]
  const rule = useBoardState((state) => state.rule)
  const [presets, setPresets] = useState<readonly RulePreset[]>([])
  useEffect(() => {
    if (rule !== 'B3/S23')
      import('./rulePresets').then(
        ({ rulePresets }) => setPresets(rulePresets),
        () => {},
      )
  }, [rule])
  const preset = presets.find((each) => each.rule === rule)
  const isDoomed = useIsDoomed()
  if (!preset && !isDoomed) return null

  async function show({ rle, view, speed }: RulePreset): Promise<void> {
    await opener.open(rle)
    board.fit(view)
    // Nobody chose this speed, so it lasts only for the visit.
    usePreferences.setState({ speed })
    board.play()
  }

  return (
    <>
      {isDoomed && <p role="status">This rule kills the present board at once.</p>}
      {preset && <p className="hint">{preset.description}</p>}
      <Button action={() => (preset ? show(preset) : board.randomize().then(board.play))}>
        <Play /> {preset ? 'Show an example' : 'Try a soup'}
      </Button>
    </>
  )
}
