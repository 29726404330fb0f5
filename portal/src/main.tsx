import './app/sign-in-styles.ts';
import './app/portal.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { type AnyRouter, RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries.ts';
import { signInRouter } from './app/router.tsx';

const root = createRoot(document.getElementById('root') as HTMLElement);

function show(key: string, router: AnyRouter): void {
  root.render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider key={key} router={router} />
      </QueryClientProvider>
    </StrictMode>,
  );
}

show(
  'sign-in',
  signInRouter((router) => show('whole', router)),
);
