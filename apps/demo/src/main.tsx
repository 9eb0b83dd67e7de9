import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './App'
import 'lifeboard/styles.css'
import './styles/base.css'
import './styles/shell.css'
import './styles/overlays.css'
import './styles/panel.css'
import './styles/phone.css'
import './styles/saved.css'

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
