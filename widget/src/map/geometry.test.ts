import { expect, test } from 'vitest';
import { boundsAround, cameraFor, circleAround, wrapBounds } from './geometry.ts';

const SIZE = { width: 1024, height: 1024 };

test('bounds are fitted beside a panel, not under it', () => {
  const rightHalf = { left: 512, top: 0, right: 1024, bottom: 1024 };
  const { center, zoom } = cameraFor({ west: 0, south: -10, east: 90, north: 10 }, rightHalf, SIZE, 18);
  expect(zoom).toBe(2);
  expect(center).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});

test('bounds across the antimeridian are fitted the short way round', () => {
  const { center, zoom } = cameraFor(
    { west: 135, south: -10, east: -135, north: 10 },
    { left: 0, top: 0, right: 1024, bottom: 1024 },
    SIZE,
    18,
  );
  expect([center[0], zoom]).toEqual([180, 3]);
});

test('a circle across the antimeridian reaches the server with west beyond east', () => {
  const oneDegreeKm = 111.195;
  expect(wrapBounds(boundsAround(circleAround({ lat: 0, lng: 179.5 }, oneDegreeKm)))).toEqual({
    west: 178.5,
    south: -1,
    east: -179.5,
    north: 1,
  });
});

test('a view wider than the world is the whole world', () => {
  expect(wrapBounds({ west: -300, south: -80, east: 200, north: 80 })).toMatchObject({ west: -180, east: 180 });
});
