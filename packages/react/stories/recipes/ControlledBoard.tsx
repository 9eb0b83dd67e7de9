import { LifeBoard } from 'lifeboard'
import { useState, type ReactElement } from 'react'

export function ControlledBoard(): ReactElement {
  const [running, setRunning] = useState(false)
  const [rule, setRule] = useState('B3/S23')
  return (
    <>
      <p style={{ display: 'flex', gap: 16 }}>
        <label>
          <input
            type="checkbox"
            checked={running}
            onChange={(event) => setRunning(event.target.checked)}
          />{' '}
          Running
        </label>
        <label>
          Rule{' '}
          <select value={rule} onChange={(event) => setRule(event.target.value)}>
            <option value="B3/S23">Life</option>
            <option value="B36/S23">HighLife</option>
            <option value="B3/S12345">Maze</option>
          </select>
        </label>
      </p>
      <LifeBoard
        topology="torus"
        soup
        stopWhen="periodic"
        running={running}
        onRunningChange={setRunning}
        rule={rule}
        onRuleChange={setRule}
      />
    </>
  )
}
