import {
  RandomizeButton,
  useBoardState,
  type ButtonProps,
  type Lattice,
  type RandomizeOptions,
} from 'lifeboard'
import { Dices } from 'lucide-react'
import { useId, type ReactElement } from 'react'
import { create } from 'zustand'
import { Choice } from '../shell/Choice'

const SIZES = {
  16: '16 × 16',
  32: '32 × 32',
  64: '64 × 64',
  128: '128 × 128',
  all: 'Fill the board',
}
const HALF_TURN = { none: 'None', 'rotate-2': 'Half turn' }
const MIRRORS = {
  'mirror-x': 'Left and right',
  'mirror-y': 'Top and bottom',
  'mirror-both': 'Both mirrors',
}
const SYMMETRIES: Record<Lattice, Record<string, string>> = {
  square: { ...HALF_TURN, 'rotate-4': 'Quarter turn', ...MIRRORS },
  hexagonal: HALF_TURN,
  triangular: { ...HALF_TURN, ...MIRRORS },
}

/** These last only for the visit, so that nobody comes back to a Randomise that has changed. */
const useRecipe = create(() => ({ percent: 50, size: 'all', symmetry: 'none' }))

function useSymmetry(): [chosen: string, choices: Record<string, string>] {
  const lattice = useBoardState((state) => state.lattice)
  const choices = SYMMETRIES[lattice]
  return [useRecipe(({ symmetry }) => (symmetry in choices ? symmetry : 'none')), choices]
}

/** Randomise, with the soup that Settings describes. */
export function Randomise(props: ButtonProps): ReactElement {
  const [{ percent, size }, [symmetry]] = [useRecipe(), useSymmetry()]
  const soup = {
    density: percent / 100,
    size: size === 'all' ? undefined : Number(size),
    symmetry: symmetry === 'none' ? undefined : (symmetry as RandomizeOptions['symmetry']),
  }
  return <RandomizeButton soup={soup} {...props} />
}

export function SoupSettings(): ReactElement {
  const [{ percent, size }, [symmetry, symmetries]] = [useRecipe(), useSymmetry()]
  const id = useId()
  return (
    <>
      <div className="life-field">
        <label htmlFor={id}>Density</label>
        <input
          id={id}
          type="range"
          min={5}
          max={95}
          step={5}
          value={percent}
          aria-valuetext={`${percent}%`}
          onChange={({ target }) => useRecipe.setState({ percent: target.valueAsNumber })}
        />
        <span aria-hidden>{percent}%</span>
      </div>
      <Choice
        label="Soup size"
        value={size}
        options={SIZES as Record<string, string>}
        onChange={(size) => useRecipe.setState({ size })}
      />
      <Choice
        label="Soup symmetry"
        value={symmetry}
        options={symmetries}
        onChange={(symmetry) => useRecipe.setState({ symmetry })}
      />
      <Randomise aria-label="Make a soup">
        <Dices /> Make a soup
      </Randomise>
    </>
  )
}
