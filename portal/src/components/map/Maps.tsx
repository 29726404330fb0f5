import { Skeleton } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { MapPoint, PinMapProps, PointsMapProps } from './types.ts';

// MapLibre is larger than the rest of the portal, so it loads only when a map is shown.
const Points = lazy(() => import('./PointsCanvas.tsx')) as <Point extends MapPoint>(
  props: PointsMapProps<Point>,
) => ReactNode;
const Pin = lazy(() => import('./PinCanvas.tsx'));

/** Many points, clustered. */
export const PointsMap = <Point extends MapPoint>({ height = 520, ...props }: PointsMapProps<Point>): ReactNode => (
  <Suspense fallback={<Skeleton h={height} />}>
    <Points height={height} {...props} />
  </Suspense>
);

/** One pin, which is moved by dragging, by a click on the map or with the arrow keys. */
export const PinMap = ({ height = 320, ...props }: PinMapProps): ReactNode => (
  <Suspense fallback={<Skeleton h={height} />}>
    <Pin height={height} {...props} />
  </Suspense>
);
