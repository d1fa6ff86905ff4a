FROM node:26 AS build
WORKDIR /source
COPY . .
RUN npx --yes pnpm install --frozen-lockfile && npx pnpm pack --out /astrolabe.tgz

FROM node:26-slim
RUN --mount=from=build,source=/astrolabe.tgz,target=/astrolabe.tgz \
    npm install --global /astrolabe.tgz && npm cache clean --force && install -d -o node -g node -m 700 /data
USER node
ENV HOST=0.0.0.0 ASTROLABE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["astrolabe"]
CMD ["start"]
