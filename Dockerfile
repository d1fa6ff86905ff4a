FROM node:26 AS build
WORKDIR /source
COPY . .
RUN npx --yes pnpm install --frozen-lockfile && npx --yes pnpm pack --out /astrolabe.tgz

FROM node:26-slim
# Further Debian packages, such as texlive-latex-extra for a journal's template.
ARG EXTRA_PACKAGES=
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
      ca-certificates cm-super latexmk lmodern texlive-fonts-recommended texlive-latex-recommended $EXTRA_PACKAGES \
    && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/astrolabe.tgz,target=/astrolabe.tgz \
    npm install --global /astrolabe.tgz && npm cache clean --force && install -d -o node -g node -m 700 /data
USER node
ENV HOST=0.0.0.0 ASTROLABE_DATA_DIR=/data ASTROLABE_METRICS_PORT=9464
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=131072
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=2m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ASTROLABE_METRICS_PORT}/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["astrolabe"]
CMD ["start"]
