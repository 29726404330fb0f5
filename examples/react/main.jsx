// React 19 hands attributes and custom events to the element by itself.
// To try it, put your server's address into index.html and run `npx vite examples/react`.
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import '../site.css';

const CITIES = ['Berlin', 'Hamburg', 'München'];

function DealerPage() {
  const [city, setCity] = useState(CITIES[0]);
  const [store, setStore] = useState(null);

  return (
    <>
      <h1>Dealers, in a React app</h1>
      <p>
        <label>
          Show dealers in{' '}
          <select value={city} onChange={(event) => setCity(event.target.value)}>
            {CITIES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </p>
      <dealer-locator country="DE" city={city} ondealer-locator:select={(event) => setStore(event.detail.store)} />
      <p role="status">{store && `You chose ${store.displayname}.`}</p>
    </>
  );
}

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    <DealerPage />
  </StrictMode>,
);
