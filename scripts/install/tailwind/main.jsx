import 'first.css'
import 'second.css'
import * as life from 'lifeboard'
import 'lifeboard/element'
import { createRoot } from 'react-dom/client'

function App() {
  return (
    <life.LifeProvider board={life.useCreateBoard({ pattern: 'bo$2bo$3o!' })}>
      <life.Toolbar id="toolbar" className="gap-[20px]">
        <life.PlayButton id="plain" />
        <life.StepButton
          id="classed"
          className="rounded-none border-0 bg-[#010203] px-[30px] text-[20px] text-white"
        />
        <life.ColorModeSelect id="field" />
        <life.Readout id="readout" />
        <life.Legend id="legend" />
      </life.Toolbar>
      <life.LifePlayer id="player" className="w-[500px] rounded-none" />
    </life.LifeProvider>
  )
}

createRoot(document.getElementById('root')).render(<App />)
