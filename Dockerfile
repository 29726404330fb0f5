FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Packing installs the build tools and builds. The image gets the package, with the lock file's versions.
RUN npm pack --loglevel=warn
WORKDIR /app
RUN tar -xzf /source/dealerhub-*.tgz --strip-components=1 \
  && cp /source/package-lock.json . \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
COPY --from=build /app /app
RUN ln -s /app/bin/dealerhub.js /usr/local/bin/dealerhub && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --start-period=2m --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/-/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["dealerhub"]
CMD ["serve"]
